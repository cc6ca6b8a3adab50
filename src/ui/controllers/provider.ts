import { ContextProvider, createContext } from '@lit/context';
import type { ReactiveController } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import type { Frame, FrameByFollower } from '../frames/frame.js';
import type { Host } from './connection.js';

/** Its key is a string, so that the elements of two copies of our script understand each other. */
export const frameContext = createContext<Frame | FrameByFollower | undefined>('snake-classroom:frame');

/** Hands an element's frames to the panels inside it, and to those that name it in `for`. */
export class FrameProvider implements ReactiveController {
  #provider: ContextProvider<typeof frameContext>;

  constructor(
    host: Host,
    private currentFrame: () => Frame | FrameByFollower | undefined,
  ) {
    // Added before the provider's own listener, so whoever asks between two updates gets the frame of this moment.
    host.addEventListener('context-request', ({ context }) => {
      if (context === frameContext) this.#publish();
    });
    this.#provider = new ContextProvider(host, { context: frameContext });
    host.addController(this);
  }

  hostUpdate(): void {
    this.#publish();
  }

  #publish(): void {
    this.#provider.setValue(this.currentFrame());
  }
}

class Provide extends Directive {
  #provider?: ContextProvider<typeof frameContext, HTMLElement>;

  render(_frame: Frame): void {}

  override update({ element }: ElementPart, [frame]: [Frame]): void {
    this.#provider ??= new ContextProvider(element as HTMLElement, { context: frameContext });
    this.#provider.setValue(frame);
  }
}

/** The same for one part of a template, where an element shows several games: `<div ${provide(frame)}>`. */
export const provide = directive(Provide);
