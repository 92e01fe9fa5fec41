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
  const key = JSON.stringify([facts]);
  if (shown.get(element) !== key) element.replaceChildren(...draw());
  shown.set(element, key);
}

export const setText = (id: string, text: string) => fill(byId(id), text, () => [text]);

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1) + ".";

export const signed = (score: number) => String(score).replace("-", "−");

/** Shows a message until it is dismissed, with a link to copy if there is one. */
export function tell(message: string, link = ""): void {
  byId("notice").hidden = false;
  byId("notice-text").textContent = message;
  Object.assign(byId("notice-link"), { value: link, hidden: !link });
}

/** For screen readers only. */
export const announce = (message: string) => setText("announcer", message);
