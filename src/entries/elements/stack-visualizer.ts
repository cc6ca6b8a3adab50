export { StackVisualizer } from '../../figures/stack/stack-visualizer.js';
