def main():
    text = ""
    for n in range(500_000):
        text += f"{n},"
    repeats = sevens = 0
    i = 1
    while i < len(text):
        letter = text[i]
        if letter == text[i - 1]:
            repeats += 1
        elif letter == "7":
            sevens += 1
        i += 1
    print(repeats, sevens)


main()
