/** What can be seen of a straight-alpha image, as text that is quick to compare. A clear pixel has no colour. */
export const visible = ({ width, height, data }) =>
  `${width}×${height} ${data.map((value, at) => (data[at | 3] === 0 ? 0 : value)).join()}`;

export const isBlank = ({ data }) => data.every((byte, at) => at % 4 < 3 || byte === 0);
