// Types for JSX and Vue, and completion for VS Code and JetBrains' editors, all from the manifest.
import { generateJsxTypes } from '@wc-toolkit/jsx-types';
import { generateJetBrainsWebTypes } from 'custom-element-jet-brains-integration';
import { generateVsCodeCustomElementData } from 'custom-element-vs-code-integration';
import { generateVuejsTypes } from 'custom-element-vuejs-integration';

/** Vue hears `@snake-tick` as `onSnakeTick`. The tool only puts `on` before a name, and `CustomEvent` round a type. */
function forVue(manifest) {
  const copy = structuredClone(manifest);
  for (const event of copy.modules.flatMap(({ declarations }) => declarations).flatMap(({ events }) => events)) {
    event.name = event.name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
    event.type.text = event.type.text.replace(/^CustomEvent<(.*)>$/, '$1');
  }
  return copy;
}

export function writeEditorData(manifest, outdir) {
  const shared = { outdir, typesSrc: 'parsedType' };
  const componentTypePath = (_, tag) => `../entries/elements/${tag}.js`;
  generateJsxTypes(manifest, { outdir, fileName: 'jsx.d.ts', componentTypePath });
  generateVuejsTypes(forVue(manifest), { ...shared, hideEventDocs: true, fileName: 'vue.d.ts', componentTypePath });
  generateVsCodeCustomElementData(manifest, {
    ...shared,
    htmlFileName: 'vscode.html-data.json',
    cssFileName: 'vscode.css-data.json',
  });
  generateJetBrainsWebTypes(manifest, { ...shared, webTypesFileName: 'web-types.json', packageJson: false });
}
