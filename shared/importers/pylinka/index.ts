import { type Emitter, FORMAT_VERSION, type System } from '../../document/schema';
import { DEFAULT_CAPACITY } from '../../document/settings';
import { isRecord, own } from '../../lookup';
import { quote } from '../../messages';
import type { ForeignFile } from '../foreign-file';
import { tidied } from '../graph-draft';
import type { Conversion, Importer, Remark } from '../importer';
import { type Say, sayUnknownFields } from '../remarks';
import { arranged } from './arrangement';
import { batchOf, emitterOf, rideOf, silenced } from './emitter';
import { capacitiesOf, parentOf } from './family';
import { writeGraph } from './graph';
import type { SystemFacts } from './kind';
import { type Knobs, knobsOf } from './knobs';
import { Pictures } from './pictures';
import { type Project, readProject, type SourceSystem, unknownFields } from './project';
import { wiringOf } from './wiring';

const BLENDS = ['normal', 'add', 'screen'] as const;

/** What all the systems of a project draw on. */
interface Shared {
  readonly project: Project;
  readonly knobs: Knobs;
  readonly pictures: Pictures;
  readonly muted: ReadonlySet<string>;
}

function birthsOf(source: SourceSystem, project: Project, say: Say): Emitter {
  const parent = parentOf(source, project);
  const path = own(project.systemPaths, source.id);
  if (parent) {
    if (path) say('The path is left out, as the system is born from another.');
    return { parent: parent.id };
  }
  const named = own(project.subEmitters, source.id);
  if (named !== undefined)
    say(
      `The system is not born from ${quote(named)}, as one of the two is disabled or missing. It has its own emitter.`,
    );
  const emitter = { ...emitterOf(source.emitter, say), ...rideOf(path, say) };
  return tidied(source.enabled ? emitter : silenced(emitter, say));
}

function maskOf(
  source: SourceSystem,
  isChild: boolean,
  { project, pictures }: Shared,
  say: Say,
): SystemFacts['mask'] {
  const mask = own(project.systemMasks, source.id);
  if (mask && isChild)
    say('The mask is left out, as Pylinka ignores that of a system which is born from another.');
  const image = mask && !isChild ? pictures.maskOf(mask.src, say) : undefined;
  if (!mask || image === undefined) return undefined;
  say(
    "The mask takes the place of the graph's shape. Its pixels count by their exact strength, where Pylinka has four levels.",
  );
  return { image, width: mask.width, offset: mask.offset };
}

function systemOf(source: SourceSystem, capacity: number, shared: Shared, say: Say): System {
  const { project, knobs, pictures, muted } = shared;
  const blend = BLENDS.find((each) => each === source.blendMode);
  if (!blend) say(`The "blendMode" ${quote(source.blendMode)} is not known, and is now normal.`);
  if (source.space !== 'world')
    say(`The "space" ${quote(source.space)} is not known, and is now the world's.`);
  // A lone system's name tells nothing apart.
  if (source.name && source.name !== source.id && project.systems.length > 1)
    say(`The system is called ${quote(source.name)} in Pylinka. Here it goes by its id.`);

  const emitter = birthsOf(source, project, say);
  const isChild = emitter.parent !== undefined;
  const sprite = pictures.spriteOf(source, say);
  const facts = {
    batch: batchOf(emitter),
    ridesPath: 'path' in emitter,
    mask: maskOf(source, isChild, shared, say),
  };
  const graph = writeGraph(wiringOf(source, knobs, muted, say), { facts, isChild, knobs, say });
  return {
    id: source.id,
    ...(capacity !== DEFAULT_CAPACITY && { capacity }),
    ...(blend && blend !== 'normal' && { blend }),
    emitter,
    sprite,
    ...arranged(graph, source, project, say),
  };
}

function convert(file: ForeignFile): Conversion {
  const project = readProject(file.json);
  const remarks: Remark[] = [];
  const say: Say = (message) => void remarks.push({ message });
  const sayOf =
    ({ id }: SourceSystem): Say =>
    (message) =>
      void remarks.push({ system: id, message });

  sayUnknownFields(unknownFields(file.json, project), say);
  if (project.catalogVersion > 1)
    say(`The file has "catalogVersion" ${project.catalogVersion}. Its nodes are read as those of version 1.`);
  for (const { id, name } of project.assets)
    say(`The asset ${quote(name ?? id)} is left out, as Pylinka draws no particle with it.`);

  const shared = {
    project,
    knobs: knobsOf(project, say),
    pictures: new Pictures(project),
    muted: new Set(project.disabledNodes),
  };
  const capacities = capacitiesOf(project, sayOf);
  const systems = project.systems.map((system, at) =>
    systemOf(system, capacities[at] ?? 1, shared, sayOf(system)),
  );
  shared.pictures.addUnused();
  const knobs = Object.fromEntries([...shared.knobs.values()].map(({ name, knob }) => [name, knob]));
  return {
    effect: {
      sparkloom: FORMAT_VERSION,
      name: project.name || file.stem,
      ...(shared.knobs.size > 0 && { knobs }),
      systems,
    },
    images: shared.pictures.images,
    remarks,
  };
}

export const PYLINKA: Importer = {
  name: 'Pylinka',
  recognises: ({ json }) =>
    isRecord(json) && typeof json.format === 'string' && json.format.startsWith('pylinka/'),
  convert,
};
