def main():
    numbers, total = list(range(1000)), 0
    for step in range(1, 1501):

        def scale(n):
            return n * step

        def twice(n):
            return scale(scale(n))

        total += sum(filter(lambda n: n % 3 == 1, map(twice, numbers))) % 1009
    print(total)


main()
