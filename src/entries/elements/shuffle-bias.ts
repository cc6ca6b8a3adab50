export { ShuffleBias } from '../../figures/shuffle-bias/shuffle-bias.js';
