import { Visitor } from 'vite';

const DECORATORS_IMPORT = /^import .* from 'lit\/decorators\.js';$/m;

const textOf = ({ start, end }, code) => code.slice(start, end);

/** The options that `@property(…)` or `@state()` stands for. */
function optionsOf({ expression: { callee, arguments: given } }, code) {
  if (callee.name === 'state') return '{ state: true }';
  if (callee.name !== 'property') throw new Error(`The build does not know the decorator @${callee.name}.`);
  return given.length > 0 ? textOf(given[0], code) : '{}';
}

/**
 * A Vite plugin that gives an element its properties in Lit's other way, as a static table, and assigns its static
 * fields after the class. Then neither decorators nor static blocks need helpers in the script.
 */
export const staticProperties = () => ({
  name: 'static-properties',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/elements\//, code: /^ {2}(@|static override \w+.* =)/m },
    handler(code) {
      const removed = [];
      const assignments = [];
      new Visitor({
        ClassDeclaration({ id, body }) {
          const fields = body.body.filter((member) => member.decorators?.length > 0);
          const rows = fields.map(({ key, decorators: [decorator] }) => `${key.name}: ${optionsOf(decorator, code)}`);
          removed.push(...fields.flatMap((field) => field.decorators));
          if (rows.length > 0) assignments.push(`${id.name}.properties = { ${rows.join(', ')} };`);

          for (const field of body.body.filter((member) => member.static && member.type === 'PropertyDefinition')) {
            removed.push(field);
            assignments.push(`${id.name}.${field.key.name} = ${textOf(field.value, code)};`);
          }
        },
      }).visit(this.parse(code, { lang: 'ts' }));

      removed.sort((a, b) => b.start - a.start);
      const bare = removed.reduce((text, { start, end }) => text.slice(0, start) + text.slice(end), code);
      return [bare.replace(DECORATORS_IMPORT, ''), ...assignments].join('\n');
    },
  },
});
