def is_inside(a, b):
    x = y = 0.0
    for _ in range(100):
        next_x = x * x - y * y + a
        y = 2.0 * x * y + b
        x = next_x
        if x * x + y * y > 4.0:
            return False
    return True


def main():
    count = 0
    for row in range(400):
        for col in range(400):
            if is_inside(col / 160.0 - 2.0, row / 160.0 - 1.25):
                count += 1
    print(count)


main()
