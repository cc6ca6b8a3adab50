// Storybook's own reader of the manifest leaves out methods, and lets a CSS part hide a property of the same name.

const typeOf = (type) => type?.text.replace(/ \| undefined$/, '');

function signature({ name, parameters = [] }) {
  const written = parameters.map((parameter) => parameter.name + (parameter.optional || parameter.default ? '?' : ''));
  return `${name}(${written.join(', ')})`;
}

function row(category, item) {
  const { name, kind, description, type, return: result } = item;
  const isAttribute = category === 'attributes';
  return [
    isAttribute ? name : `${category} ${name}`,
    {
      name: kind === 'method' ? signature(item) : name,
      description,
      control: isAttribute && { type: 'text' },
      type: isAttribute ? { name: 'string' } : undefined,
      table: { category, type: { summary: typeOf(type ?? result?.type) } },
    },
  ];
}

/** An element's whole public surface, as the rows of its docs page. Only attributes have controls. */
export function rowsOf({ modules }, tag) {
  const element = modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag);
  const { attributes, members, events, cssParts, cssProperties } = element;
  const hasAttribute = ({ name }) => attributes.some(({ fieldName }) => fieldName === name);
  const categories = {
    attributes,
    properties: members.filter((member) => member.kind === 'field' && !hasAttribute(member)),
    methods: members.filter(({ kind }) => kind === 'method'),
    events,
    'CSS parts': cssParts,
    'CSS properties': cssProperties,
  };
  const rows = Object.entries(categories).flatMap(([category, items = []]) => items.map((item) => row(category, item)));
  return Object.fromEntries(rows);
}
