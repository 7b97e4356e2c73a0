import { InputError } from '../../input-error';
import type { Effect } from '../effect';
import type { Instance } from '../instance';
import type { AnyKnobs } from '../knob-values';
import { type CanvasPlayer, type CanvasPlayerOptions, createCanvasPlayer } from './canvas-player';
import { loadSource } from './load-source';

const TAG = 'sparkloom-effect';

const TEXTS = ['src', 'effect', 'backend', 'seed', 'knobs', 'zoom'];
const SWITCHES = ['loop', 'paused'];

const STYLE = `:host { display: inline-block; position: relative; width: 300px; aspect-ratio: 1 }
:host([hidden]) { display: none }
canvas { position: absolute; inset: 0; width: 100%; height: 100% }`;

/** A server that renders the page may import this module, and has no DOM. */
const Base = (globalThis.HTMLElement as typeof HTMLElement | undefined) ?? (class {} as typeof HTMLElement);

function knobsIn(text: string | null): AnyKnobs {
  try {
    const knobs: unknown = JSON.parse(text || '{}');
    if (knobs?.constructor === Object) return knobs as AnyKnobs;
  } catch {
    // The same advice serves both faults.
  }
  throw new InputError('The attribute "knobs" is a JSON object, such as {"wind": 40}.');
}

/** `<sparkloom-effect src>`: an effect on a transparent canvas that fills the element. */
export class SparkloomEffectElement extends Base {
  static readonly observedAttributes = [...TEXTS, ...SWITCHES];

  declare src: string | null;
  declare effect: string | null;
  declare backend: string | null;
  declare seed: string | number | null;
  declare knobs: string | AnyKnobs | null;
  declare zoom: string | number | null;
  declare loop: boolean;
  declare paused: boolean;

  // Private to the language, since pages and frameworks put properties of their own on an element.
  readonly #root = this.attachShadow({ mode: 'open' });
  #loading: AbortController | undefined;
  #player: CanvasPlayer | undefined;
  #effect: Effect | undefined;
  #instance: Instance | undefined;

  constructor() {
    super();
    // Unlike a style element, it needs no 'unsafe-inline'.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
  }

  /** What is playing, from the `load` event on. Another seed or source brings another. */
  get instance(): Instance | undefined {
    return this.#instance;
  }

  get player(): CanvasPlayer | undefined {
    return this.#player;
  }

  connectedCallback(): void {
    // A property that a page set before this module ran would hide the one that stands for the attribute.
    for (const name of SparkloomEffectElement.observedAttributes) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    void this.#load();
  }

  disconnectedCallback(): void {
    this.#unload();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now || !this.isConnected) return;
    if (['src', 'effect', 'backend'].includes(name)) return void this.#load();
    try {
      if (this.#effect) this.#apply(this.#effect, name);
    } catch (error) {
      this.#report(error);
    }
  }

  async #load(): Promise<void> {
    this.#unload();
    const { signal } = (this.#loading = new AbortController());
    // Attributes that are set together cost one load.
    await Promise.resolve();
    const src = this.getAttribute('src');
    if (signal.aborted || !src) return;
    try {
      const compiled = await loadSource(new URL(src, this.baseURI), this.getAttribute('effect'), signal);
      signal.throwIfAborted();
      const canvas = this.#root.appendChild(document.createElement('canvas'));
      const backend = (this.getAttribute('backend') ?? undefined) as CanvasPlayerOptions['backend'];
      const player = await createCanvasPlayer(canvas, { backend });
      if (signal.aborted) return free(player);
      this.#player = player;
      player.runtime.on('lost', () => void this.#load());
      const effect = await player.runtime.load(compiled);
      signal.throwIfAborted();
      this.#apply((this.#effect = effect));
      this.dispatchEvent(new Event('load'));
    } catch (error) {
      if (signal.aborted) return;
      // A wrong seed or knob can be put right without loading again.
      if (!this.#effect) this.#unload();
      this.#report(error);
    }
  }

  #unload(): void {
    const player = this.#player;
    this.#loading?.abort();
    this.#player = this.#effect = this.#instance = undefined;
    this.#root.replaceChildren();
    if (player) free(player);
  }

  #apply(effect: Effect, changed?: string): void {
    const zoom = Number(this.getAttribute('zoom') ?? 1);
    if (!(zoom > 0 && zoom < Infinity)) throw new InputError('The attribute "zoom" is a number above 0.');
    if (this.#player) this.#player.zoom = zoom;
    const instance = changed === 'seed' || !this.#instance ? this.#play(effect) : this.#instance;
    if (changed === 'knobs') {
      const knobs = knobsIn(this.getAttribute('knobs'));
      instance.params.set(knobs);
      for (const name of instance.params.names) if (!Object.hasOwn(knobs, name)) instance.params.reset(name);
    }
    if (this.hasAttribute('paused')) instance.pause();
    else if (instance.state === 'finished' ? this.hasAttribute('loop') : changed === 'paused')
      instance.play();
  }

  #play(effect: Effect): Instance {
    const seed = this.getAttribute('seed');
    const instance = effect.play({
      seed: seed ? Number(seed) : undefined,
      knobs: knobsIn(this.getAttribute('knobs')),
    });
    this.#instance?.destroy();
    instance.on('finished', () => {
      this.dispatchEvent(new Event('finished'));
      if (this.hasAttribute('loop') && instance.state === 'finished') instance.restart();
    });
    return (this.#instance = instance);
  }

  #report(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    const isUnhandled = this.dispatchEvent(new ErrorEvent('error', { error, message, cancelable: true }));
    if (isUnhandled) console.error(`<${TAG}>: ${message}`);
  }
}

// Each attribute has a property that stands for it.
for (const name of SparkloomEffectElement.observedAttributes) {
  const isSwitch = SWITCHES.includes(name);
  Object.defineProperty(SparkloomEffectElement.prototype, name, {
    get(this: HTMLElement) {
      return isSwitch ? this.hasAttribute(name) : this.getAttribute(name);
    },
    set(this: HTMLElement, value: unknown) {
      if (isSwitch) this.toggleAttribute(name, Boolean(value));
      else if (value === null || value === undefined) this.removeAttribute(name);
      else
        this.setAttribute(
          name,
          name === 'knobs' && typeof value === 'object' ? JSON.stringify(value) : String(value),
        );
    },
  });
}

function free(player: CanvasPlayer): void {
  const gl = player.runtime.kind === 'cpu' ? player.canvas.getContext('webgl2') : null;
  player.destroy();
  // A browser allows few contexts, and counts one until it is lost or collected.
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
}

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: SparkloomEffectElement;
  }
}

if ('customElements' in globalThis && !customElements.get(TAG))
  customElements.define(TAG, SparkloomEffectElement);
