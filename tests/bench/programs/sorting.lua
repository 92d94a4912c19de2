local rows, texts, x = {}, {}, 1
for i = 1, 200000 do
  x = x * 48271 % 2147483647
  rows[i] = {id = i - 1, score = x}
end
for i, row in ipairs(rows) do texts[i] = tostring(row.score) end
table.sort(rows, function(one, other) return one.score > other.score end)
table.sort(texts)
print(rows[1001].id .. " " .. texts[1001])
