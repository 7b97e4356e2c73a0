import { Crew } from '#shared/bake/crew';
import { createCrewMember } from '#shared/bake/crew-member';

/** A crew on this thread. Each call is copied as a message would be, and answered once `hold(name, ...args)` settles. */
export function localCrew(size, hold) {
  return new Crew(size, () => {
    const remote = ([name, method]) => [
      name,
      async (...args) => {
        const [result] = await Promise.all([method(...structuredClone(args)), hold(name, ...args)]);
        return structuredClone(result);
      },
    ];
    return Object.fromEntries(Object.entries(createCrewMember()).map(remote));
  });
}
