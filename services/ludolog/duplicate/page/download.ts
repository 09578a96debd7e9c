/** The attributes of a link that saves a text. */
export const saving = (name: string, content: string) => ({
  href: `data:text/plain;charset=utf-8,${encodeURIComponent(content)}`,
  download: name,
});
