import { shallowReactive } from 'vue';
import { frameSetOf } from '#shared/atlas/frame-set';
import { compileEffect } from '#shared/compiler/compile';
import { describePlace, isError } from '#shared/compiler/diagnostic';
import { readEffect } from '#shared/document/read';
import type { Effect } from '#shared/document/schema';
import { InputError } from '#shared/input-error';
import { present } from '#shared/lookup';
import type { PackId } from '#shared/pack/host-api';
import { type BakeSources, codeOf } from '../export/baker';
import { followChanges } from '../files/follow-changes';
import { messageOf } from '../files/message-of';
import { host } from '../host/host';
import { perTab } from '../tabs/document-tab';

/** An effect's file as it was read at one moment. */
export interface Reading {
  /** No two readings have the same. */
  readonly revision: number;
  readonly effect?: Effect;
  readonly code: readonly string[];
  /** Why it cannot be baked. */
  readonly problem?: string;
}

let revisions = 0;

export async function takeReading(id: PackId, file: string): Promise<Reading> {
  const revision = ++revisions;
  try {
    const effect = readEffect(await host.readPackEffect(id, file));
    const { program, diagnostics } = compileEffect(effect);
    const error = diagnostics.find(isError);
    const problem = error && [describePlace(error), error.message].filter(Boolean).join(': ');
    return { revision, effect, code: codeOf(program), problem };
  } catch (error) {
    return { revision, code: [], problem: messageOf(error) };
  }
}

export const sourcesOf = (id: PackId, readings: ReadonlyMap<string, Reading>): BakeSources => ({
  code: [...readings.values()].flatMap(({ code }) => code),
  effects: {
    async read(file) {
      const { effect, problem } = present(readings.get(file), 'an effect');
      if (effect) return effect;
      throw new InputError(problem);
    },
    loadImage: async (file, source) =>
      'text' in source
        ? frameSetOf(await host.drawText(source.text))
        : host.loadPackTexture(id, file, source.file),
  },
});

/** The effects of the pack in one tab, kept as they are on disk whether it is shown or not. */
export const effectsOf = perTab(({ id, closed }) => {
  const readings = shallowReactive(new Map<string, Reading>());
  const asked = new Set<string>();

  /** One after another, so that the window stays usable while a large pack opens. */
  async function refresh(stale: readonly string[]): Promise<void> {
    for (const file of stale) asked.add(file);
    for (const file of stale) {
      const reading = await takeReading(id, file);
      if (closed.aborted) return;
      if (reading.revision > (readings.get(file)?.revision ?? 0)) readings.set(file, reading);
    }
  }

  followChanges(() => host.awaitPackChanges(id), refresh);
  return {
    readings,
    request: (files: readonly string[]) => refresh(files.filter((file) => !asked.has(file))),
  };
});
