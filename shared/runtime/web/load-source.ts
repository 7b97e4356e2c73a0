import { InputError } from '../../input-error';
import { own } from '../../lookup';
import type { CompiledEffect } from '../compiled-effect';

type Effects = Readonly<Record<string, CompiledEffect>>;

/** A pack with one effect needs no name. */
function pick(effects: Effects, name: string | null, url: URL): CompiledEffect {
  const names = Object.keys(effects);
  const effect = own(effects, name ?? (names.length === 1 ? names.join() : ''));
  if (effect) return effect;
  const choices = names.map((each) => `"${each}"`).join(', ');
  throw new InputError(`Set the attribute "effect" to one that ${url.href} holds: ${choices}.`);
}

/** An effect of the pack whose module is at `url`, or else the effect file that is there. */
export async function loadSource(
  url: URL,
  name: string | null,
  signal: AbortSignal,
): Promise<CompiledEffect> {
  if (/\.m?js$/.test(url.pathname)) {
    const { effects } = (await import(/* @vite-ignore */ /* webpackIgnore: true */ url.href)) as {
      effects?: Effects;
    };
    if (!effects) throw new InputError(`${url.href} is not the module of a pack: it exports no "effects".`);
    return pick(effects, name, url);
  }
  const [response, { compile }] = await Promise.all([fetch(url, { signal }), import('../../builder')]);
  if (!response.ok) throw new InputError(`${url.href} could not be fetched: status ${response.status}.`);
  return compile(await response.text(), { baseUrl: response.url });
}
