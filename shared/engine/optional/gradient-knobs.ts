import { fixForGradient } from '../../ramps/gradient';
import { gradientRow } from '../../ramps/rows';

export const gradientKnobs = { fixForGradient, gradientRow };
