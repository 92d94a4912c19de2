local function map(list, f)
  local results = {}
  for i = 1, #list do results[i] = f(list[i]) end
  return results
end

local function filter(list, f)
  local kept = {}
  for i = 1, #list do
    if f(list[i]) then kept[#kept + 1] = list[i] end
  end
  return kept
end

local numbers, total = {}, 0
for i = 1, 1000 do numbers[i] = i - 1 end
for step = 1, 1500 do
  local function scale(n) return n * step end
  local function twice(n) return scale(scale(n)) end
  local kept, sum = filter(map(numbers, twice), function(n) return n % 3 == 1 end), 0
  for i = 1, #kept do sum = sum + kept[i] end
  total = total + sum % 1009
end
print(total)
