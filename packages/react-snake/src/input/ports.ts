/** By port. An unplugged pad leaves its port empty. */
export function readPorts(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // No permission, or no such API.
  }
}
