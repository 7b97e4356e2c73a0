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
