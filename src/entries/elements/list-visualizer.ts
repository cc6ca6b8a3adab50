export { ListVisualizer } from '../../figures/list/list-visualizer.js';
