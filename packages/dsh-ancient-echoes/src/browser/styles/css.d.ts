// dsh loads one script and no stylesheet, so the build turns each into a string.
declare module '*.css' {
  const text: string
  export default text
}
