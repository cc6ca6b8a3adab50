export { GridVisualizer } from '../../figures/grid/grid-visualizer.js';
