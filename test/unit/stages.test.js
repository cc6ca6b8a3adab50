import { expect, test } from 'vitest';
import { stagesFor } from '../../src/site/stages.js';

test.each([
  ['', ''],
  ['queue-visualizer snake-game snake-quiz snake-lab snake-hand-in', 'queue game work lab'],
  ['snake-race queue-visualizer snake-hand-in', 'game work'],
  ['snake-quiz queue-visualizer snake-lab', 'lab'],
  ['queue-visualizer snake-quiz console-program', 'queue program'],
])('a page with "%s" loads "%s"', (tags, stages) => {
  expect(stagesFor(tags.match(/\S+/g) ?? []).join(' ')).toBe(stages);
});
