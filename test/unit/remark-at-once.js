import { remark } from '../../src/site/class/remarking/remark.js';

/** Stands in for the class page's workers, which Node lacks. */
export const remarkAtOnce = async (answers, take) => take(answers, answers.map(remark));
