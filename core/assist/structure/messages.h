// The words that the structure of a script is labelled with, and those of the steps and operators that it offers.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::structure_messages {

inline constexpr Message condition{"", "condition", "条件"};
inline constexpr Message then{"", "then", "那么"};
inline constexpr Message elseIf{"", "else if", "否则如果"};
inline constexpr Message otherwise{"", "else", "否则"};
inline constexpr Message repeat{"", "repeat", "重复"};
inline constexpr Message list{"", "list", "列表"};
inline constexpr Message value{"", "value", "值"};
inline constexpr Message steps{"", "steps", "步骤"};
inline constexpr Message result{"", "result", "结果"};
inline constexpr Message addStep{"", "Add a step", "添加步骤"};
inline constexpr Message addValue{"", "Add a value", "添加值"};
inline constexpr Message addElseIf{"", "Add “else if”", "添加“否则如果”"};
inline constexpr Message addElse{"", "Add “else”", "添加“否则”"};

inline constexpr Message valuesFolder{"", "Values", "值"};
inline constexpr Message rowFolder{"", "This row", "本行"};
inline constexpr Message idsFolder{"", "Table {0}", "{0} 表"};
inline constexpr Message firstIdsFolder{"", "Table {0} (the first {1}; search for others)",
                                        "{0} 表（前 {1} 行，其余请搜索）"};
inline constexpr Message fieldsFolder{"", "Fields", "字段"};
inline constexpr Message keywordsFolder{"", "Keywords", "关键字"};
inline constexpr Message operatorsFolder{"", "Operators", "运算符"};

inline constexpr Message ifStep{"", "only when a condition holds", "如果条件成立才执行"};
inline constexpr Message whileStep{"", "repeat while a condition holds", "条件成立时重复"};
inline constexpr Message forStep{"", "repeat for each item of a list", "对列表的每一项重复"};
inline constexpr Message setStep{"", "set a variable", "设置变量"};
inline constexpr Message letStep{"", "a variable of this block", "此代码块的变量"};
inline constexpr Message returnStep{"", "end the script", "返回，结束脚本"};
inline constexpr Message breakStep{"", "leave the loop", "跳出循环"};
inline constexpr Message continueStep{"", "go on to the next pass", "进入下一轮循环"};
inline constexpr Message severalSteps{"", "several steps", "多个步骤"};
inline constexpr Message plus{"", "plus", "加"};
inline constexpr Message minus{"", "minus", "减"};
inline constexpr Message times{"", "times", "乘"};
inline constexpr Message dividedBy{"", "divided by", "除"};
inline constexpr Message remainder{"", "remainder", "余数"};
inline constexpr Message joined{"", "join text", "连接文本"};
inline constexpr Message equals{"", "equals", "等于"};
inline constexpr Message differs{"", "differs from", "不等于"};
inline constexpr Message less{"", "less than", "小于"};
inline constexpr Message atMost{"", "at most", "小于等于"};
inline constexpr Message greater{"", "greater than", "大于"};
inline constexpr Message atLeast{"", "at least", "大于等于"};
inline constexpr Message both{"", "both", "且"};
inline constexpr Message either{"", "either", "或"};
inline constexpr Message opposite{"", "the opposite", "非"};
inline constexpr Message yes{"", "yes", "真"};
inline constexpr Message no{"", "no", "假"};
inline constexpr Message none{"", "none", "空"};

} // namespace cantrip::structure_messages
