/** Works out each key's answer once. */
export function remembered<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, find(key));
    return answers.get(key) as Value;
  };
}
