-- Adding to a string copies it in Lua, so its programs gather parts and join them.
local parts = {}
for n = 0, 499999 do parts[#parts + 1] = n .. "," end
local text = table.concat(parts)
local sub = string.sub
local repeats, sevens, i = 0, 0, 2
while i <= #text do
  local letter = sub(text, i, i)
  if letter == sub(text, i - 1, i - 1) then
    repeats = repeats + 1
  elseif letter == "7" then
    sevens = sevens + 1
  end
  i = i + 1
end
print(repeats .. " " .. sevens)
