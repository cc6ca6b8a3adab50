import { gameMeta } from './support/game.js';
import { TickByTick } from './snake-game.stories.js';

export default { ...gameMeta, title: 'Start' };

/** Change an option under Controls, or follow the ticks under Interactions. */
export const StepThroughAGame = { ...TickByTick };
