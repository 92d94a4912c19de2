local function sorted(items)
  for i = 2, #items do
    local item = items[i]
    local j = i - 1
    while j >= 1 and items[j] > item do
      items[j + 1] = items[j]
      j = j - 1
    end
    items[j + 1] = item
  end
  return items
end

local numbers, x = {}, 1
for i = 1, 6000 do
  x = x * 48271 % 2147483647
  numbers[i] = x
end
print(sorted(numbers)[3001])
