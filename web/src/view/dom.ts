// Making elements. Text goes in as text nodes only, never as markup.

export function byId<T extends HTMLElement>(id: string, type: new () => T): T;
export function byId(id: string): HTMLElement;
export function byId(id: string, type = HTMLElement): HTMLElement {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page lacks #${id}`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function styled<T extends HTMLElement>(element: T, variables: Record<string, number>): T {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

const shown = new WeakMap<Element, string>();

/** Redraws an element only if what it shows has changed, which keeps focus and animations. */
export function fill(element: Element, facts: unknown, draw: () => (Node | string)[]): void {
  const key = JSON.stringify({ facts });
  if (shown.get(element) !== key) element.replaceChildren(...draw());
  shown.set(element, key);
}

export const setText = (id: string, text: string) => fill(byId(id), text, () => [text]);

/** Gives each element that matches the same action. */
export function onAll(selector: string, act: (element: HTMLElement) => void): void {
  for (const element of document.querySelectorAll<HTMLElement>(selector)) {
    element.onclick = () => act(element);
  }
}

/** For a button that `enable` turns off. Unlike a disabled one, it keeps the focus. */
export function onPress(id: string, act: () => unknown): void {
  byId(id).onclick = () => {
    if (byId(id).ariaDisabled !== "true") act();
  };
}

export const enable = (id: string, enabled: boolean) => (byId(id).ariaDisabled = String(!enabled));

/** Moves an element that Solve and Play share into the one that is in view. */
export function moveInto(slot: string, id: string): void {
  const [parent, element] = [byId(slot), byId(id)];
  if (element.parentElement !== parent) parent.append(element);
}

/** For screen readers only. */
export const announce = (message: string) => setText("announcer", message);
