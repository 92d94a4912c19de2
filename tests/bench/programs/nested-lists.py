def main():
    n = 180
    a = [[(i * 31 + j * 17) % 101 for j in range(n)] for i in range(n)]
    c = [row[:] for row in a]
    for i in range(n):
        for j in range(n):
            total = 0
            for k in range(n):
                total += a[i][k] * a[k][j]
            c[i][j] = total % 1009
    for k in range(n):
        for i in range(n):
            for j in range(n):
                through = c[i][k] + c[k][j]
                if through < c[i][j]:
                    c[i][j] = through
    print(sum(map(sum, c)))


main()
