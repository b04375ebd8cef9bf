/** Delete this file to stay on the class path; the library works on either. */
module kata {
  requires io.github.gridgames;
}
