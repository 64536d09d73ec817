/** A commit or the working tree, read-only. Paths are relative to the repository root, which is `.`. */
export interface Tree {
  /** Undefined for the working tree. */
  readonly commit: string | undefined;
  /** Every file, symbolic link and submodule pointer. */
  paths(): Iterable<string>;
  /** Follows symbolic links that stay inside the repository. Undefined when there is no such file. */
  text(path: string): string | undefined;
}
