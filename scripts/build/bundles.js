import { readFileSync } from 'node:fs';
import { minify } from 'terser';
import { build, minifySync } from 'vite';
import { cached } from './cache.js';
import { minifyLiterals } from './minify-literals.js';
import { packText } from './pack-text.js';
import { sealLit } from './seal-lit.js';
import { shorten } from './short-names.js';

// A byte order mark outranks the charset of the page and of the server, so the script can hold raw UTF-8.
const BYTE_ORDER_MARK = '\uFEFF';
const BANNER =
  '/*! snake-classroom: MIT. Lit: (c) 2017 Google LLC, BSD-3-Clause. Glyphs from Terminus Font: OFL-1.1. */';
const EDITOR = { source: 'src/teaching/snake-lab/editor.ts', specifier: './editor.js', call: '$editor()' };
const EDITOR_BANNER = '/*! CodeMirror and Lezer: (c) Marijn Haverbeke and others, MIT. */';

async function bundle({ plugins, lib, rolldownOptions }) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins,
    build: { write: false, minify: false, target: 'es2022', lib, rolldownOptions },
  });
  return output;
}

/** One readable ES module per source file, by path. Libraries stay imports, so that an application shares its copies. */
export async function bundleModules(entries) {
  const chunks = await bundle({
    lib: { entry: entries, formats: ['es'] },
    rolldownOptions: {
      external: /^(lit|@codemirror|@lezer)($|\/)/,
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
    },
  });
  return Object.fromEntries(chunks.map(({ fileName, code }) => [`dist/${fileName}`, code]));
}

/** Names from few and common letters compress better than names from all of them. */
function nameNumber(number, letters = 'etsirnohlacudpfmgbvw') {
  const rest = Math.floor(number / letters.length);
  return letters[number % letters.length] + (rest > 0 ? nameNumber(rest - 1) : '');
}

/** The lab's editor, as a function that runs it once. Its names are CodeMirror's, so it is only minified. */
function editorFunction() {
  return cached(['editor', readFileSync(EDITOR.source, 'utf8')], async () => {
    const [chunk] = await bundle({
      lib: { entry: EDITOR.source, formats: ['iife'], name: 'editor' },
      rolldownOptions: { output: { exports: 'named' } },
    });
    const { code } = minifySync('editor.js', chunk.code, { compress: { target: 'es2022' } });
    return `${EDITOR_BANNER}let $editor=()=>{'use strict';${code}\n$editor=()=>editor;return editor};`;
  });
}

async function shrink(file, source, library) {
  const packed = packText(source);
  // Each minifier finds savings that the other misses.
  const draft = minifySync(file, `(()=>{'use strict';${packed.code}\n})()`, { compress: { target: 'es2022' } });
  if (draft.errors.length > 0) throw new Error(`${file}: ${draft.errors[0].message}`);
  const { code } = await minify(draft.code, {
    ecma: 2022,
    compress: { passes: 2, comparisons: false, lhs_constants: false, pure_getters: true, unsafe_arrows: true },
    mangle: { nth_identifier: { get: nameNumber } },
    format: { comments: false },
  });
  // The data stands apart so that gzip codes it apart. The braces keep its name out of the global scope, and a server out of the script.
  return `${BYTE_ORDER_MARK}${BANNER}\nif(globalThis.document){${library}${packed.data}${code}}\n`;
}

/** One self-contained script, by path, with these short `names`. It exports nothing, so it needs no global name. */
export async function bundleClassicScript({ source, file }, names) {
  const [chunk] = await bundle({
    plugins: [minifyLiterals()],
    lib: { entry: source, formats: ['es'] },
    rolldownOptions: {
      preserveEntrySignatures: false,
      external: [EDITOR.specifier],
      makeAbsoluteExternalsRelative: false,
      output: { codeSplitting: false },
    },
  });
  const code = shorten(sealLit(chunk.code.replace(`import("${EDITOR.specifier}")`, () => EDITOR.call)), names);
  const library = code.includes(EDITOR.call) ? await editorFunction() : '';
  return { [file]: await cached(['script', code, library], () => shrink(file, code, library)) };
}
