import { join } from 'node:path';
import { siteBuilder } from '../../src/site/generator/site.js';
import { readAssets } from './assets.js';

const LESSONS = join(import.meta.dirname, '../../lessons');

/** The site's generator, with the built scripts and styles that it needs. */
export const loadSiteBuilder = async (flags) => siteBuilder(await readAssets(), { lessons: LESSONS, ...flags });
