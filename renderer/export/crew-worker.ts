import { createCrewMember } from '#shared/bake/crew-member';
import { connectToOwner } from '../workers/connect';

connectToOwner(createCrewMember());
