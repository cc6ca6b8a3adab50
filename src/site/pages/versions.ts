import { addressWith, keepInAddress } from '../address.js';

const fieldOf = (form: HTMLFormElement) => form.elements.namedItem('seed') as HTMLInputElement;

/** The teacher's pages pass the version on to one another. */
export function carryVersion(seed = new URLSearchParams(location.search).get('seed')): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('[data-takes-version]'))
    link.href = addressWith(link.href, { seed });
}

/** Gives a worksheet or its key the form's version as its seed, and keeps the links between them in step. */
export function applyVersion(form: HTMLFormElement): void {
  const field = fieldOf(form);
  if (!field.checkValidity()) return;
  const seed = String(field.valueAsNumber);
  for (const quiz of document.querySelectorAll('snake-quiz[worksheet]')) quiz.setAttribute('seed', seed);
  carryVersion(seed);
  for (const output of document.querySelectorAll<HTMLOutputElement>('.byline output')) output.value = seed;
}

/** The version comes from the address, and is kept there. */
export function connectVersions(form: HTMLFormElement): void {
  const field = fieldOf(form);
  field.value = new URLSearchParams(location.search).get('seed') ?? field.value;
  if (!field.checkValidity()) field.value = field.defaultValue;
  field.addEventListener('input', () => {
    applyVersion(form);
    if (field.checkValidity()) keepInAddress(addressWith(location.href, { seed: String(field.valueAsNumber) }));
  });
  field.addEventListener('change', () => field.reportValidity());
  form.addEventListener('submit', (event) => event.preventDefault());
  form.querySelector('[name=print]')?.addEventListener('click', () => print());
}
