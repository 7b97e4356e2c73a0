import { clamp } from '../../clamp';
import { type Input, isKnobRef, isWire } from '../../document/schema';
import { type Literal, literalComponents, literalFrom } from '../../document/values';
import { mostChildren } from './family';
import { type Kind, kind, type Kinds, same, type Site, spaceOf } from './kind';

const AT_BIRTH = { stage: 'birth' } as const;
const EACH_STEP = { stage: 'step' } as const;
const REPEATING = { stage: 'step', repeats: true } as const;

const RECTANGLE = { min: [0, 0], max: [100, 100] };
const OPAQUE_BLACK = '#000000';

const TURN_BACK = `// Turns back outside a rectangle.
in vel: vec2;
in low = vec2(0, 0);
in high = vec2(100, 100);

let x = select(vel.x, -vel.x, position.x < low.x || position.x > high.x);
let y = select(vel.y, -vel.y, position.y < low.y || position.y > high.y);
out turned = vec2(x, y);
`;

const isSolid = ({ kind: name }: { kind: string }): boolean => name.startsWith('output.collide');
const isLiteral = (input: Input): input is Literal => !isWire(input) && !isKnobRef(input);
const opaque = (color: Literal): Literal =>
  literalFrom('color', [...literalComponents(color).slice(0, 3), 1]);

/** Pylinka clamps a colour where ours would glow, and its alpha output replaces the colour's where ours multiplies. */
function shownColor(color: Input, site: Site): Input {
  const losesAlpha = site.outputs.some((each) => each.kind === 'output.writeAlpha');
  const held = (value: Literal): Literal => {
    const clamped = literalFrom(
      'color',
      literalComponents(value).map((part) => clamp(part, 0, 1)),
    );
    return losesAlpha ? opaque(clamped) : clamped;
  };
  if (isLiteral(color)) return held(color);

  const fade = site.written(color);
  const { from = '#ffffff', to = '#ffffff00' } = fade?.in ?? {};
  const staysInRange = (end: Input): boolean => typeof end === 'string' || (isKnobRef(end) && !losesAlpha);
  if (
    fade?.kind === 'gen.colorOverLife' &&
    fade.options?.ease !== 'back.out' &&
    [from, to].every(staysInRange)
  ) {
    if (!losesAlpha) return color;
    if (site.isOnlyReader('color') && isLiteral(from) && isLiteral(to)) {
      fade.in = { from: opaque(from), to: opaque(to) };
      return color;
    }
  }
  if (isKnobRef(color) && !losesAlpha) return color;
  const inputs = { x: color, min: losesAlpha ? OPAQUE_BLACK : 0 };
  return site.add('math.range', inputs, { function: 'clamp' }, losesAlpha ? 'opaque' : 'clampColor');
}

function solid(ours: string, shape: Kind['inputs'], modes?: readonly [string, string]): Kind {
  return kind(REPEATING, { ...shape, restitution: 0.45, friction: 0.1 }, (inputs, site) => {
    const [space, mode] = [spaceOf(site), modes && site.choice('mode', modes)];
    if (space === 'emitter' && site.system.ridesPath)
      site.say('kicks particles as the emitter moves it, which it does not in Pylinka.');
    if (ours === 'output.collideRect' && mode === 'outside')
      site.say('does not slow a particle that is inside it and already heading out, as it does in Pylinka.');
    const order = Math.max(site.outputs.filter(isSolid).indexOf(site.node), 0);
    return site.add(ours, inputs, { ...(mode && { mode }), space, test: 'end', order });
  });
}

/** All rectangles turn the velocity on its way into the system's one Set velocity. */
function writeReflection({ min, max }: Record<'min' | 'max', Input>, site: Site): Input {
  site.usesWorld();
  const setter = site.isIdle ? undefined : site.written({ kind: 'output.setVelocity' });
  const vel = setter ? (setter.in?.vel ?? [0, -100]) : site.add('input.velocity', {}, {}, 'velocity');
  const turned = site.add('math.expression', { vel, low: min, high: max }, { source: TURN_BACK });
  if (setter) setter.in = { vel: turned };
  else site.add('output.setVelocity', { vel: turned }, {}, 'setVelocity');
  return turned;
}

function writeDeathBurst(
  given: Record<'countMin' | 'countMax' | 'inheritVelocity', Input>,
  site: Site,
): Input {
  const unwired = (port: keyof typeof given, instead: number): Input => {
    if (!site.sourceOf(port)) return given[port];
    site.say(`has ${instead} for "${port}", since Pylinka takes no notice of the wire into it.`);
    return instead;
  };
  const [min, max, inheritVelocity] = [
    unwired('countMin', 1),
    unwired('countMax', 1),
    unwired('inheritVelocity', 0),
  ];
  site.option('max');
  const most = mostChildren(site.node);
  const held = (count: number): number => clamp(Math.round(count), 0, most);
  if (typeof min === 'number' && typeof max === 'number') {
    const [countMin, countMax] = [held(min), held(max)];
    if (countMin === countMax || (countMin === min && countMax === max)) {
      if (Math.abs(countMax - countMin) > 1)
        site.say(
          `makes each count from ${min} to ${max} as likely. In Pylinka those two are half as likely as the rest.`,
        );
      return site.add('output.deathBurst', { countMin, countMax, inheritVelocity });
    }
  }
  const drawn = site.add('gen.randomRange', { min, max }, {}, 'randomCount');
  const count = site.add('math.range', { x: drawn, max: most }, { function: 'clamp' }, 'count');
  return site.add('output.deathBurst', { countMin: count, countMax: count, inheritVelocity });
}

export const OUTPUT_KINDS: Kinds = {
  'output.spawnPosition': kind(AT_BIRTH, { pos: [0, 0] }, ({ pos }, site) => {
    if (!site.system.mask || site.isIdle) return site.add('output.spawnPosition', { pos });
    const { image, ...inputs } = site.system.mask;
    return site.add('output.spawnPosition', { pos: site.add('shape.mask', inputs, { image }, 'mask') });
  }),
  'output.initVelocity': same(AT_BIRTH, 'output.initVelocity', { vel: [0, 0] }),
  'output.initLife': same(AT_BIRTH, 'output.initLife', { life: 1 }),
  'output.initTexIndex': kind(AT_BIRTH, { index: 0 }, (_, site) => {
    site.say('is left out. Pylinka stores the index and never draws by it.');
    return undefined;
  }),
  'output.deathBurst': kind(AT_BIRTH, { countMin: 8, countMax: 8, inheritVelocity: 0 }, writeDeathBurst),

  'output.addForce': same(REPEATING, 'output.addForce', { force: [0, 0] }),
  'output.drag': same(REPEATING, 'output.drag', { drag: 0 }),
  'output.setVelocity': same(EACH_STEP, 'output.setVelocity', { vel: [0, 0] }),
  'output.writePosition': kind(EACH_STEP, { pos: [0, 0] }, (inputs, site) => {
    site.usesWorld();
    if (site.reads('input.position') || site.reads('input.velocity'))
      site.say("reads the particle after the step's move, where Pylinka reads it before.");
    if (site.outputs.slice(0, site.outputs.indexOf(site.node)).some(isSolid))
      site.say('applies before all colliders, where Pylinka applies it after those with lower ids.');
    return site.add('output.writePosition', inputs);
  }),

  'output.writeColor': kind(EACH_STEP, { color: '#ffffff' }, ({ color }, site) =>
    site.add('output.writeColor', { color: site.isIdle ? color : shownColor(color, site) }),
  ),
  'output.writeAlpha': same(EACH_STEP, 'output.writeAlpha', { alpha: 1 }),
  'output.writeScale': same(EACH_STEP, 'output.writeScale', { scale: 1 }),
  'output.writeRotation': kind(EACH_STEP, { rot: 0 }, ({ rot }, site) =>
    site.add(isWire(rot) ? 'output.writeRotation' : 'output.initRotation', { rot }),
  ),

  'output.killIf': same(REPEATING, 'output.killIf', { cond: false }),
  'output.killIfOutOfRect': kind(REPEATING, RECTANGLE, (inputs, site) => {
    site.usesWorld();
    return site.add('output.killRegion', inputs);
  }),
  'output.reflectInRect': kind(REPEATING, RECTANGLE, writeReflection),
  'output.collidePlane': solid('output.collidePlane', { point: [0, 400], normal: [0, -1] }),
  'output.collideRect': solid('output.collideRect', { min: [-300, -300], max: [300, 300] }, [
    'inside',
    'outside',
  ]),
  'output.collideCircle': solid('output.collideCircle', { center: [0, 0], radius: 120, velocity: [0, 0] }, [
    'outside',
    'inside',
  ]),
};
