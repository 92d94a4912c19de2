def main():
    rows, x = [], 1
    for i in range(200_000):
        x = x * 48271 % 2147483647
        rows.append({"id": i, "score": x})
    by_score = sorted(rows, key=lambda row: -row["score"])
    print(by_score[1000]["id"], sorted(str(row["score"]) for row in rows)[1000])


main()
