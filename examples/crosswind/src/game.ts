import { type Application, Container, type PointData, Rectangle } from 'pixi.js';
import { createPixiRuntime, EffectView } from 'sparkloom/pixi';
import { effects } from '../fx/runtime/crosswind.js';
import { Rock } from './rock';
import { Ship } from './ship';
import { Shot } from './shot';
import { Sky } from './sky';

const ROCKS = 7;
/** As far as an explosion's sparks fly in the strongest wind. Its glow then costs only that much of the screen. */
const BLAST_AREA = new Rectangle(-390, -220, 780, 440);

export interface Panel {
  /** In pixels a second squared, to the right. */
  wind(): number;
  showScore(points: number): void;
}

export async function startGame(app: Application, panel: Panel): Promise<void> {
  const { screen, stage } = app;
  const runtime = await createPixiRuntime(app);
  const [exhaust, explosion] = await Promise.all([
    runtime.load(effects.exhaust),
    runtime.load(effects.explosion),
  ]);

  const sky = new Sky();
  const ship = new Ship({ x: screen.width / 2, y: screen.height / 2 });
  const rocks = new Container<Rock>();
  const shots = new Container<Shot>();
  const explosions = new Container();
  // The trail is no child of the ship: it stays still, and only its emitter follows.
  const trail = new EffectView(exhaust.play());
  trail.follow(ship, { offset: Ship.NOZZLE });
  stage.addChild(sky, trail, rocks, explosions, shots, ship);

  let pointer: PointData | undefined;
  app.canvas.addEventListener(
    'pointermove',
    ({ offsetX, offsetY }) => (pointer = { x: offsetX, y: offsetY }),
  );
  app.canvas.addEventListener('pointerleave', () => (pointer = undefined));

  let score = 0;
  function burst(rock: Rock, points: number): void {
    const view = new EffectView(explosion.play(), { position: rock.position, autoDestroy: true });
    view.boundsArea = BLAST_AREA;
    view.scale = rock.radius / 34;
    explosions.addChild(view);
    rock.destroy();
    score = Math.max(score + points, 0);
    panel.showScore(score);
  }

  app.ticker.add(({ deltaMS }) => {
    const seconds = deltaMS / 1000;
    const wind = panel.wind();
    while (rocks.children.length < ROCKS) rocks.addChild(new Rock(screen, ship));

    sky.drift(screen, wind, seconds);
    // With no pointer, it hunts the oldest rock.
    ship.fly(pointer ?? rocks.children[0], wind, seconds);
    if (ship.reload(seconds)) shots.addChild(new Shot(ship));
    for (const shot of [...shots.children]) shot.fly(seconds);
    for (const rock of [...rocks.children]) {
      rock.drift(screen, wind, seconds);
      const shot = shots.children.find((each) => rock.touches(each, 4));
      shot?.destroy();
      if (shot) burst(rock, 10);
      else if (rock.touches(ship, 12)) burst(rock, -30);
    }

    trail.instance.params.set({ wind, backward: [-Math.cos(ship.rotation), -Math.sin(ship.rotation)] });
    for (const instance of explosion.instances) instance.params.set('wind', wind);
  });
}
