def main():
    counts, words, x = {}, {}, 1
    for _ in range(2_000_000):
        x = x * 48271 % 2147483647
        key = x % 100_000
        counts[key] = counts.get(key, 0) + 1
    for key, count in counts.items():
        word = f"w{key % 5000}"
        words[word] = words.get(word, 0) + count
    for key in range(50_000):
        counts.pop(2 * key, None)
    print(sum(counts.values()), words["w7"])


main()
