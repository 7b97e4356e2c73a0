import type { Command } from 'commander';
import { type BakeSettings, bakeSettingsSchema } from '#shared/bake/bake-settings';
import type { TargetName } from '#shared/bake/targets/names';
import { parseToFirstIssue } from '#shared/document/first-issue';
import { causeOf } from '#shared/document/issue-words';
import type { Vec2 } from '#shared/document/values';
import type { PackJob } from '#shared/pack/job';
import type { ClipSettings } from '#shared/pack/pack';
import type { RunOptions } from '../options';

export interface ExportOptions extends RunOptions, Omit<BakeSettings, 'budget' | 'resize'> {
  readonly out: string;
  readonly target?: TargetName[];
  readonly pageSize?: Vec2;
  readonly zip?: boolean;
  readonly budgetPage?: Vec2;
  readonly budgetMemory?: number;
  readonly only?: readonly string[];
  readonly dryRun?: boolean;
  readonly watch?: boolean;
  readonly shard?: PackJob['shard'];
  readonly jobs?: number;
}

/** The settings that were typed, and no others. They are held to the same ranges as those in a pack. */
export function settingsIn(options: ExportOptions, command: Command): ClipSettings {
  const { budgetPage: pageSize, budgetMemory: memoryMiB, seed } = options;
  const hasBudget = pageSize !== undefined || memoryMiB !== undefined;
  const parsed = parseToFirstIssue(bakeSettingsSchema, {
    ...options,
    ...(hasBudget && { budget: { pageSize, memoryMiB } }),
  });
  if (!parsed.issue)
    return command.getOptionValueSource('seed') === 'default' ? parsed.data : { ...parsed.data, seed };
  const [field] = parsed.issue.path;
  const setting = field === 'budget' ? 'budgetMemory' : field;
  const flags = command.options.find((option) => option.attributeName() === setting)?.flags;
  return command.error(`error: option '${flags}' argument is invalid: ${causeOf(parsed.issue)}.`);
}
