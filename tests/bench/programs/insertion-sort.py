def insertion_sorted(items):
    for i in range(1, len(items)):
        item = items[i]
        j = i - 1
        while j >= 0 and items[j] > item:
            items[j + 1] = items[j]
            j = j - 1
        items[j + 1] = item
    return items


numbers, x = [], 1
for _ in range(6000):
    x = x * 48271 % 2147483647
    numbers.append(x)
print(insertion_sorted(numbers)[3000])
