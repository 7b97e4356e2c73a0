import { setEmitterChoice } from '#shared/document/edits/systems';
import { setValue } from '#shared/document/edits/values';
import type { Edit } from '#shared/document/history';
import type { RepeatMode, System } from '#shared/document/schema';
import { EMITTER_SETTINGS } from '#shared/document/settings';

/** Only what ends can repeat, so an endless emitter is given a duration too. */
export function setRepeat({ id, emitter }: System, repeat: RepeatMode): Edit {
  const isEndless = emitter?.mode !== 'once' && emitter?.duration === undefined;
  return (draft) => {
    setEmitterChoice(id, 'repeat', repeat)(draft);
    if (repeat !== 'never' && isEndless)
      setValue({ system: id, emitter: 'duration' }, EMITTER_SETTINGS.duration.default)(draft);
  };
}
