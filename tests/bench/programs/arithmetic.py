def main():
    steps = 0
    for start in range(1, 200_000):
        n = start
        while n != 1:
            if n % 2 == 0:
                n = n // 2
            else:
                n = 3 * n + 1
            steps += 1
    print(steps)


main()
