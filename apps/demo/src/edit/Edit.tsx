export default function Page(_: { params: object }) {
  return null;
}
