import { TickByTick } from './snake-game.stories.js';
import { gameMeta } from './support/game.js';

export default { ...gameMeta, title: 'Start' };

/** Change an option under Controls, or follow the ticks under Interactions. */
export const StepThroughAGame = { ...TickByTick };
