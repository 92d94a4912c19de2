local counts, words, x = {}, {}, 1
for _ = 1, 2000000 do
  x = x * 48271 % 2147483647
  local key = x % 100000
  counts[key] = (counts[key] or 0) + 1
end
for key, count in pairs(counts) do
  local word = "w" .. key % 5000
  words[word] = (words[word] or 0) + count
end
for key = 0, 49999 do counts[2 * key] = nil end
local total = 0
for _, count in pairs(counts) do total = total + count end
print(total .. " " .. words.w7)
