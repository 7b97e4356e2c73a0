import { fixForGradient } from '../../ramps/gradient';
import { sampleGradient } from '../../ramps/rows';

export const gradientKnobs = { fixForGradient, sampleGradient };
