// Strings become text nodes, never markup. Children that are false, null or empty are left out.
export function element(name, className, ...children) {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}
