type Gl = WebGL2RenderingContext;

export function linkProgram(gl: Gl, vertexSource: string, fragmentSource: string): WebGLProgram {
  const program = gl.createProgram();
  const attach = (kind: GLenum, source: string): string => {
    const shader = gl.createShader(kind);
    if (!shader) return '';
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    // It lives on for as long as the program does.
    gl.deleteShader(shader);
    return gl.getShaderInfoLog(shader) ?? '';
  };
  const log = attach(gl.VERTEX_SHADER, vertexSource) + attach(gl.FRAGMENT_SHADER, fragmentSource);
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return program;
  throw new Error(`A WebGL2 shader did not compile: ${log}${gl.getProgramInfoLog(program)}`);
}

/** Bilinear and clamped to its edges. It is left bound. */
export function createTexture(gl: Gl, format: GLenum, width: number, height: number): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

/** Every WebGL2 takes a texture this wide. */
export const DATA_ROW_TEXELS = 2048;

/** Puts groups of four floats in a texture, row after row, for a shader to fetch. It is left bound. */
export function uploadData(gl: Gl, texture: WebGLTexture, data: Float32Array): void {
  const texels = data.length / 4;
  const width = Math.min(texels, DATA_ROW_TEXELS);
  const [wholeRows, rest] = [Math.floor(texels / width), texels % width];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, Math.ceil(texels / width), 0, gl.RGBA, gl.FLOAT, null);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, wholeRows, gl.RGBA, gl.FLOAT, data);
  if (rest > 0)
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, wholeRows, rest, 1, gl.RGBA, gl.FLOAT, data, (texels - rest) * 4);
}
