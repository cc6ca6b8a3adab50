// Runs in the worker: the classes of a pupil's program, and their members.
import type { ClassOutline, Members } from '../protocol.js';

const BUILT_IN = /\{\s*\[native code\]\s*\}\s*$/;

const isPupils = (value: unknown): value is CallableFunction =>
  typeof value === 'function' && !BUILT_IN.test(Function.prototype.toString.call(value));

/** The object and its prototypes, nearest first. */
const chainOf = (object: object | null): object[] =>
  object ? [object, ...chainOf(Reflect.getPrototypeOf(object))] : [];

/** A method; or a getter, which serves as one that takes nothing. */
export function methodOf(object: object, name: string): unknown {
  const found = chainOf(object)
    .map((owner) => Reflect.getOwnPropertyDescriptor(owner, name))
    .find(Boolean);
  return found?.get ?? found?.value;
}

const methodsIn = (owner: object, seenFrom = owner) =>
  Object.getOwnPropertyNames(owner).filter((name) => name !== 'constructor' && isPupils(methodOf(seenFrom, name)));

export const membersOf = (object: object): Members => ({
  methods: [...new Set(chainOf(object).flatMap((owner) => methodsIn(owner, object)))],
  publicFields: Object.keys(object).filter((name) => !name.startsWith('_')),
});

/** Any function may be a constructor, or make an object and return it. */
export function outlineOf(name: string, value: unknown): ClassOutline[] {
  if (!isPupils(value)) return [];
  const prototype: object = Object(Reflect.get(value, 'prototype'));
  const base = Reflect.getPrototypeOf(value);
  const isClass = /^class\b/.test(String(value)) || methodsIn(prototype).length > 0;
  return [{ name, isClass, bases: isPupils(base) ? [base.name] : [], methods: methodsIn(prototype) }];
}

/** An arrow function cannot be called with `new`. */
export const make = (maker: CallableFunction, values: unknown[]): object =>
  'prototype' in maker ? Reflect.construct(maker, values) : Object(Reflect.apply(maker, undefined, values));
